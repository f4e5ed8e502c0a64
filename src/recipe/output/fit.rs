//! Fits an animation in `--max-bytes`.

use std::io::{self, Write};

use super::receipt::Receipt;
use crate::base::error::{Error, Result};
use crate::base::monitor::Monitor;
use crate::base::words;
use crate::compute::Subject;
use crate::draw::Animation;
use crate::figure::{Camera, Layout};

/// Writes an animation in one format.
pub(crate) type Encode<'a> = &'a dyn Fn(Animation, &Monitor, &mut dyn Write) -> Result<Receipt>;

/// What `--max-bytes` gives up, in this order: the camera's way of moving, the frame rate's
/// ceiling, and the share of the picture's size. Six frames a second look jerky and save little,
/// so they wait until the picture is halved.
const CONCESSIONS: [(Camera, u32, f64); 9] = [
    (Camera::Smooth, u32::MAX, 1.0),
    (Camera::Stepped(3), u32::MAX, 1.0),
    (Camera::Stepped(0), u32::MAX, 1.0),
    (Camera::Stepped(0), 12, 1.0),
    (Camera::Stepped(0), 12, 0.75),
    (Camera::Stepped(0), 12, 0.5),
    (Camera::Stepped(0), 6, 0.5),
    (Camera::Stepped(0), 6, 0.35),
    (Camera::Stepped(0), 6, 0.25),
];

/// Keeps what is written, and fails as soon as that passes `most` bytes.
struct Capped {
    bytes: Vec<u8>,
    most: u64,
    overflowed: bool,
}

impl Write for Capped {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.overflowed |= (self.bytes.len() + bytes.len()) as u64 > self.most;
        if self.overflowed {
            Err(io::ErrorKind::FileTooLarge.into())
        } else {
            self.bytes.write(bytes)
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// What an attempt at `size` has given up, in words.
fn given_up(
    (camera, fps, share): (Camera, u32, f64),
    asked_fps: u32,
    size: (u32, u32),
) -> Vec<String> {
    let mut lost = match camera {
        Camera::Smooth => Vec::new(),
        Camera::Stepped(0) => vec!["camera motion (zooms are cuts)".to_owned()],
        Camera::Stepped(_) => vec!["smooth camera motion (zooms go in steps)".to_owned()],
    };
    if fps < asked_fps {
        lost.push(format!("frame rate ({fps} a second, not {asked_fps})"));
    }
    if share < 1.0 {
        lost.push(format!("size ({}x{})", size.0, size.1));
    }
    lost
}

/// Writes the best animation of `layout` that `encode` can fit in `most` bytes.
pub(super) fn write(
    subject: &Subject,
    layout: &Layout,
    (asked_fps, most): (u32, u64),
    encode: Encode,
    monitor: &Monitor,
    out: &mut dyn Write,
) -> Result<Receipt> {
    let zooms = layout.zooms();
    let mut attempts = Vec::from(CONCESSIONS.map(|(camera, fps, share)| {
        (if zooms { camera } else { Camera::Smooth }, fps.min(asked_fps), share)
    }));
    attempts.dedup();
    let mut monitor = monitor.clone();
    for attempt @ (camera, fps, share) in attempts {
        let smaller;
        let layout = if share < 1.0 {
            smaller =
                Layout::new(subject, &layout.style.shrunk(layout.still.size, share), &monitor)?;
            &smaller
        } else {
            layout
        };
        let mut capped = Capped { bytes: Vec::new(), most, overflowed: false };
        let written = encode(layout.animation(camera, fps)?, &monitor, &mut capped);
        if capped.overflowed {
            monitor = monitor.renamed("animating again, to fit --max-bytes");
            continue;
        }
        let mut receipt = written?;
        let lost = given_up(attempt, asked_fps, layout.still.size).join(", ");
        if !lost.is_empty() {
            receipt
                .warnings
                .push(format!("to fit --max-bytes {}, gave up {lost}", words::bytes(most)));
        }
        out.write_all(&capped.bytes)?;
        return Ok(receipt);
    }
    Err(Error::failure(format!(
        "--max-bytes {}: the animation does not fit, even with no camera motion, 6 frames a second \
         and a quarter of its size; allow more, or try --animation draw, --plain or a shorter \
         --duration",
        words::bytes(most)
    )))
}
