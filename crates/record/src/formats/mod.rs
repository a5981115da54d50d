//! A module for each file format. Each recognises its files and reads them, and some write them
//! too.

pub(crate) mod bdt;
pub(crate) mod contest;
pub(crate) mod movetext;
pub(crate) mod native;
pub(crate) mod positions;
pub(crate) mod psq;
pub(crate) mod renju_offline;
pub(crate) mod renlib;
pub(crate) mod rif;
pub(crate) mod sgf;
mod xml;
