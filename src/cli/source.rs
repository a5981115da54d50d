//! The FILE, `--rule` and `--size` arguments that every reading subcommand shares.
