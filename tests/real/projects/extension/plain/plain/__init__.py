"""It is built in the same call as the extension, and neither may get the other's files."""
