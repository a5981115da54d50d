//! The Gomocup protocol: as an engine, as a host, and matches.
