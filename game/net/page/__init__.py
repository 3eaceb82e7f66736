"""What a phone shows. The page holds no rules, so each choice is sent with its words, its picture and its marks."""
