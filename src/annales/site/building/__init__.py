"""`annales site`: fetching, compiling and packing the static edition's files."""
