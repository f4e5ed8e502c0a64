//! Fits an animation in `--max-bytes`.

use super::edition::{Edition, Encode};
use super::receipt::Receipt;
use super::reel::Reel;
use crate::base::error::{Error, Result};
use crate::base::words;
use crate::figure::{self, Camera};
use crate::recipe::{Animation, Command};
use std::io::{self, Write};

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

impl Edition<'_> {
    pub(super) fn squeeze(
        &self,
        asked_fps: u32,
        most: u64,
        encode: Encode,
        out: &mut dyn Write,
    ) -> Result<Receipt> {
        let (settings, picture) = (&self.plan.settings, self.picture()?);
        let zooms =
            settings.command == Command::Walk && settings.motion.animation == Animation::Story;
        let mut attempts = CONCESSIONS
            .map(|(camera, fps, share)| {
                (if zooms { camera } else { Camera::Smooth }, fps.min(asked_fps), share)
            })
            .to_vec();
        attempts.dedup();
        let monitor = self.monitor;
        let retrying = &monitor.renamed("animating again, to fit --max-bytes");
        for (attempt, (camera, fps, share)) in attempts.into_iter().enumerate() {
            let smaller = (share < 1.0).then(|| {
                figure::lay_out(
                    self.subject,
                    &self.plan.shrunk(picture.still().size, share),
                    self.monitor,
                )
            });
            let smaller = smaller.transpose()?;
            let reel = Reel::new(
                smaller.as_deref().unwrap_or(picture),
                &settings.motion,
                (camera, fps),
                if attempt == 0 { monitor } else { retrying },
            )?;
            let mut capped = Capped { bytes: Vec::new(), most, overflowed: false };
            let written = encode(&reel, &mut capped);
            if capped.overflowed {
                continue;
            }
            let mut receipt = written?;
            let given_up = [
                (camera == Camera::Stepped(0)).then(|| "camera motion (zooms are cuts)".to_owned()),
                matches!(camera, Camera::Stepped(1..))
                    .then(|| "smooth camera motion (zooms go in steps)".to_owned()),
                (fps < asked_fps).then(|| format!("frame rate ({fps} a second, not {asked_fps})")),
                (share < 1.0).then(|| format!("size ({}x{})", reel.size().0, reel.size().1)),
            ];
            let given_up = given_up.into_iter().flatten().collect::<Vec<_>>().join(", ");
            receipt.warnings.extend(
                (!given_up.is_empty()).then(|| {
                    format!("to fit --max-bytes {}, gave up {given_up}", words::bytes(most))
                }),
            );
            out.write_all(&capped.bytes)?;
            return Ok(receipt);
        }
        Err(Error::failure(format!(
            "--max-bytes {}: the animation does not fit, even with no camera motion, 6 frames a second and a \
             quarter of its size; allow more, or try --animation draw, --plain or a shorter --duration",
            words::bytes(most)
        )))
    }
}
