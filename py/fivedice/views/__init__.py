"""What each screen shows, as plain data and message keys. js/runtime/protocol.d.ts describes the same shapes."""
