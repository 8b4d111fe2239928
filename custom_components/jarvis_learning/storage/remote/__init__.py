"""The copy in Redis or Valkey. Only `client` imports the library, and it is loaded on demand."""
