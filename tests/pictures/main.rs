//! Decodes the command's pictures and animations, and looks at what they show.

#![cfg(feature = "cli")]

#[path = "../support/mod.rs"]
mod support;

mod decode;
mod pixels;

mod boards;
mod comparisons;
mod findings;
mod frames;
mod gif_pixels;
mod golden;
mod heatmaps;
mod maps;
mod markers;
mod max_bytes;
mod mp4;
mod papers;
mod pdf;
mod recipes;
mod scenes;
mod slides;
mod svg;
mod themes;
mod threads;
mod timing;
mod web;
mod wording;
