"""Pictures from data: cards, tokens and the lawn. No input, and no match."""
