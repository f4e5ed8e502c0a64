//! Fits an animation in `--max-bytes`.

use std::io::{self, Write};

use super::receipt::Receipt;
use crate::base::error::{Error, Result};
use crate::base::message::message;
use crate::base::monitor::Monitor;
use crate::base::option_name::OptionName;
use crate::base::words;
use crate::compute::Subject;
use crate::draw::Animation;
use crate::figure::{Camera, Layout};

/// Writes an animation in one format.
pub(crate) type Encode<'a> = &'a dyn Fn(Animation, &Monitor, &mut dyn Write) -> Result<Receipt>;

/// The animation that is asked for, and the bytes that it may take.
#[derive(Clone, Copy)]
pub(super) struct FitTarget {
    pub(super) camera: Camera,
    pub(super) fps: u32,
    pub(super) bytes: u64,
}

/// What `--max-bytes` gives up, in this order: the camera's way of moving, the frame rate's
/// ceiling, and the share of the picture's size. Six frames a second look jerky and save little,
/// so they wait until the picture is halved.
const CONCESSIONS: [(Camera, u32, f64); 12] = [
    (Camera::Resting, u32::MAX, 1.0),
    (Camera::Stepped(12), u32::MAX, 1.0),
    (Camera::Stepped(12), 12, 1.0),
    (Camera::Stepped(12), 12, 0.875),
    (Camera::Stepped(12), 12, 0.75),
    (Camera::Stepped(6), 12, 0.75),
    (Camera::Stepped(6), 12, 0.5),
    (Camera::Stepped(3), 12, 0.5),
    (Camera::Stepped(2), 6, 0.5),
    (Camera::Stepped(2), 6, 0.35),
    (Camera::Stepped(2), 6, 0.25),
    (Camera::Stepped(1), 3, 0.25),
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
    target: FitTarget,
    size: (u32, u32),
) -> Vec<String> {
    let mut lost = match camera {
        _ if camera == target.camera => Vec::new(),
        Camera::Stepped(views) => {
            vec![format!(
                "smooth camera motion ({} a second)",
                words::counted(views.into(), "view")
            )]
        }
        Camera::Smooth | Camera::Resting => vec!["constant camera motion".to_owned()],
    };
    if fps < target.fps {
        lost.push(format!("frame rate ({fps} a second, not {})", target.fps));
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
    target: FitTarget,
    encode: Encode,
    monitor: &Monitor,
    out: &mut dyn Write,
) -> Result<Receipt> {
    let zooms = layout.zooms();
    let most = target.bytes;
    let mut attempts = vec![(target.camera, target.fps, 1.0)];
    for (camera, fps, share) in CONCESSIONS {
        let fps = fps.min(target.fps);
        let camera = match camera {
            _ if !zooms => target.camera,
            Camera::Stepped(views) if 3 * views > 2 * fps => Camera::Resting,
            camera => camera,
        };
        attempts.push((camera, fps, share));
    }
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
        let lost = given_up(attempt, target, layout.still.size).join(", ");
        if !lost.is_empty() {
            receipt
                .warnings
                .push(format!("to fit --max-bytes {}, gave up {lost}", words::bytes(most)));
        }
        out.write_all(&capped.bytes)?;
        return Ok(receipt);
    }
    let error = Error::failure(message![
        "the animation does not fit, even with 3 frames a second and a quarter of its size; allow \
         more, or try ",
        OptionName::Animation,
        " draw, ",
        OptionName::Plain,
        " or a shorter ",
        OptionName::Duration,
    ]);
    Err(error.at_value(OptionName::MaxBytes, words::bytes(most)))
}
