//! Reads text, archives and photos within limits, and writes files so that nothing is lost.

pub mod access;
pub mod bundle;
pub mod folder;
pub mod outputs;
pub mod photos;
pub mod text_file;
pub mod write;
