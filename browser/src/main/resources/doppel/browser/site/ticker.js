// A worker whose timer a browser does not slow in a hidden tab, as it does the page's. It keeps the player's seat.
setInterval(() => postMessage(0), 1000 / 35);
