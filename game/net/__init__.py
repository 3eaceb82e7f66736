"""A table that is open to others: the web server, its guests, and the page that phones show."""
