"""The statistics: a sheet, and one module for each of its pages."""
