"""WebSockets, from the handshake to the close."""
