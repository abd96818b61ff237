"""What runs in a browser (the loader, the polyfill, the pages), and what serves it."""
