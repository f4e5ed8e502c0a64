//! MP4, by piping frames to the user's `ffmpeg`.

use std::fs::{self, File};
use std::io::{self, Write};
use std::process::{Command, Stdio};

use super::litter::Draft;
use crate::base::error::{Error, Result};
use crate::recipe::publish::{Receipt, Reel};

/// Lines of ffmpeg's complaint that are passed on.
const QUOTED_LINES: usize = 4;

fn missing(error: io::Error) -> Error {
    Error::failure(format!(
        "MP4 needs ffmpeg, which could not be run ({error}); install it and put it on the PATH, or write a .gif"
    ))
}

/// Finds a missing ffmpeg before the slow work.
pub(super) fn check() -> Result<()> {
    Command::new("ffmpeg").arg("-version").stdin(Stdio::null()).output().map(drop).map_err(missing)
}

fn command(reel: &Reel) -> Command {
    let ((width, height), background) = (reel.size(), reel.background());
    // H.264 needs even sides; yuv420p and tagged BT.709 colours play the same everywhere.
    let filters = format!(
        "pad=ceil(iw/2)*2:ceil(ih/2)*2:color={background},scale=out_color_matrix=bt709:flags=accurate_rnd+bitexact,format=yuv420p"
    );
    let mut ffmpeg = Command::new("ffmpeg");
    ffmpeg.args(["-v", "error", "-y", "-f", "rawvideo", "-pix_fmt", "rgb24"]);
    ffmpeg.args([
        "-s",
        &format!("{width}x{height}"),
        "-framerate",
        &reel.timing.fps.to_string(),
        "-i",
        "-",
    ]);
    ffmpeg.args([
        "-vf",
        &filters,
        "-c:v",
        "libx264",
        "-preset",
        "veryfast",
        "-tune",
        "animation",
        "-crf",
        "18",
    ]);
    ffmpeg.args(["-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "bt709"]);
    // The encoder's output depends on its thread count, so that is fixed.
    ffmpeg.args(["-threads", "4", "-fflags", "+bitexact", "-movflags", "+faststart", "-f", "mp4"]);
    ffmpeg
}

/// Writes the video.
pub(super) fn encode(reel: &Reel, out: &mut dyn Write) -> Result<Receipt> {
    // ffmpeg has to seek in its file to put the index first, so it cannot write to `out` itself.
    let draft = Draft::folder(&std::env::temp_dir())?;
    let (video, log) = (draft.0.join("video.mp4"), draft.0.join("log"));
    let mut ffmpeg = command(reel);
    ffmpeg.arg(&video).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(File::create(&log)?);
    let mut ffmpeg = ffmpeg.spawn().map_err(missing)?;
    let (mut pipe, mut rgb) = (ffmpeg.stdin.take(), Vec::new());
    let fed = reel.for_each_frame(&mut |frame, changed| {
        if changed {
            rgb = frame.flattened(reel.background());
        }
        Ok(pipe.as_mut().map_or(Ok(()), |pipe| pipe.write_all(&rgb))?)
    });
    drop(pipe);
    let status = ffmpeg.wait()?;
    let stopped_early = fed.as_ref().is_err_and(Error::is_io);
    if !status.success()
        || stopped_early
        || !fs::metadata(&video).is_ok_and(|video| video.len() > 0)
    {
        let log = String::from_utf8_lossy(&fs::read(&log)?).into_owned();
        let complaint: String =
            log.lines().take(QUOTED_LINES).flat_map(|line| ["\n    ", line]).collect();
        return Err(Error::failure(format!(
            "ffmpeg did not finish the MP4 ({status}); it needs libx264, or write a .gif{complaint}"
        )));
    }
    fed?;
    io::copy(&mut File::open(&video)?, out)?;
    Ok(reel.receipt())
}
