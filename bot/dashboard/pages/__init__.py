"""One module a screen. Each defines `pages`, which the app finds by itself."""
