//! A GIF as it is stored, and as a player shows it.

use std::io::Cursor;

use image::codecs::gif::GifDecoder;
use image::{AnimationDecoder, RgbaImage};

use crate::pixels::output;

/// The knight that is trapped after 41 steps, small enough to animate in a moment.
pub const SHORT: &str = "walk --board diagonal --start 8 --size 240x180";

pub struct Gif {
    pub bytes: Vec<u8>,
    pub size: (u32, u32),
    pub palette: Vec<[u8; 3]>,
    /// Each frame's header. Its pixels are left compressed.
    pub frames: Vec<gif::Frame<'static>>,
}

impl Gif {
    pub fn of(line: &str) -> Self {
        Self::read(output(line, "gif"))
    }

    pub fn read(bytes: Vec<u8>) -> Self {
        let mut options = gif::DecodeOptions::new();
        options.skip_frame_decoding(true);
        options.check_frame_consistency(true);
        let decoder = options.read_info(bytes.as_slice()).unwrap();
        let size = (decoder.width().into(), decoder.height().into());
        let palette = decoder.global_palette().expect("a global palette").as_chunks().0.to_vec();
        let frames = decoder.into_iter().map(Result::unwrap).collect();
        Self { bytes, size, palette, frames }
    }

    /// Each frame's time in a browser, which plays a delay of 0 or 1 hundredths as 10.
    pub fn delays(&self) -> Vec<u32> {
        let played = |frame: &gif::Frame| if frame.delay < 2 { 10 } else { frame.delay.into() };
        self.frames.iter().map(played).collect()
    }

    pub fn hundredths(&self) -> u32 {
        self.delays().iter().sum()
    }

    /// What is on the screen during each frame.
    pub fn screens(&self) -> impl Iterator<Item = RgbaImage> {
        let decoder = GifDecoder::new(Cursor::new(self.bytes.as_slice())).unwrap();
        decoder.into_frames().map(|frame| frame.unwrap().into_buffer())
    }

    pub fn last_screen(&self) -> RgbaImage {
        self.screens().last().unwrap()
    }
}
