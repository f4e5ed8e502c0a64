//! Converts between the explorer's page and the hoofprint library. It decides nothing itself.
//!
//! Squares and terms cross as text, since they may be too large for JavaScript's numbers.

mod answers;
mod form;
mod frame;
mod laid_out;
mod outputs;
mod problem;
mod request;
mod shown;
mod vocabulary;
mod watching;
