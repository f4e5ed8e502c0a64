//! MP4, by piping frames to the user's `ffmpeg`.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::process::{ChildStdin, Command, Output, Stdio};
use std::{env, thread};

use super::temporary::Temporary;
use crate::base::error::{Error, Result};
use crate::base::monitor::Monitor;
use crate::base::words::grouped;
use crate::draw::Animation;
use crate::recipe::output::Receipt;
use crate::render::Frames;

const ENCODER: &str = "libx264";
/// The longest side that x264 takes, in pixels.
const LONGEST_SIDE: u32 = 16_384;
/// Lines of ffmpeg's complaint that are passed on.
const QUOTED_LINES: usize = 4;

fn missing(error: io::Error) -> Error {
    Error::failure(format!(
        "MP4 needs ffmpeg, which could not be run ({error}); install it and put it on the PATH, \
         or write a .gif"
    ))
}

/// How ffmpeg ended, and the first lines of what it said.
fn complaint(ffmpeg: &Output) -> String {
    let said = String::from_utf8_lossy(&ffmpeg.stderr);
    let lines: String = said.lines().take(QUOTED_LINES).flat_map(|line| ["\n    ", line]).collect();
    format!("({}){lines}", ffmpeg.status)
}

/// A folder for the video. ffmpeg has to seek in its file to put the index first, so it cannot
/// write to a pipe.
fn work_folder() -> Result<Temporary> {
    Temporary::folder(&env::temp_dir()).map_err(|error| unusable_folder(&error.to_string()))
}

fn unusable_folder(cause: &str) -> Error {
    let variable = if cfg!(windows) { "TMP" } else { "TMPDIR" };
    Error::failure(format!(
        "the temporary folder {} cannot take the video ({cause}); make room there, or name \
         another in {variable}",
        env::temp_dir().display()
    ))
}

/// Refuses a size that the encoder would.
pub(super) fn check_size((width, height): (u32, u32)) -> Result<()> {
    if width.max(height) <= LONGEST_SIDE {
        return Ok(());
    }
    Err(Error::request(format!(
        "the picture is {width}x{height}, and the limit for a side of an MP4 is {} pixels; make it \
         smaller, or write a .gif or numbered frames",
        grouped(LONGEST_SIDE.into())
    )))
}

/// Finds a missing ffmpeg, encoder or temporary folder before the slow work.
pub(super) fn check_tools() -> Result<()> {
    let ffmpeg =
        Command::new("ffmpeg").args(["-encoders", "-hide_banner"]).output().map_err(missing)?;
    if !ffmpeg.status.success() {
        return Err(Error::failure(format!(
            "MP4 needs ffmpeg, and the one on the PATH does not work; reinstall it, or write a \
             .gif {}",
            complaint(&ffmpeg)
        )));
    }
    if !String::from_utf8_lossy(&ffmpeg.stdout).split_whitespace().any(|name| name == ENCODER) {
        return Err(Error::failure(format!(
            "MP4 needs the encoder {ENCODER}, which the ffmpeg on the PATH lacks; install a build \
             that has it, or write a .gif"
        )));
    }
    work_folder().map(drop)
}

fn command(animation: &Animation, video: &Path) -> Command {
    let (width, height) = animation.still.size;
    // H.264 needs even sides; yuv420p and tagged BT.709 colours play the same everywhere. The tags
    // are set on the frames, since from ffmpeg 7.1 those override the encoder's options.
    let filters = format!(
        "pad=ceil(iw/2)*2:ceil(ih/2)*2:color={},\
         scale=out_color_matrix=bt709:flags=accurate_rnd+bitexact,format=yuv420p,\
         setparams=color_primaries=bt709:color_trc=bt709:colorspace=bt709:range=tv",
        animation.still.background
    );
    let mut ffmpeg = Command::new("ffmpeg");
    // Without `-xerror`, an older ffmpeg that cannot end its file still claims success.
    ffmpeg.args(["-v", "error", "-xerror", "-y", "-f", "rawvideo", "-pix_fmt", "rgb24"]);
    ffmpeg.args(["-s", &format!("{width}x{height}")]);
    ffmpeg.args(["-framerate", &animation.fps.to_string(), "-i", "-", "-vf", &filters]);
    ffmpeg.args(["-c:v", ENCODER, "-preset", "veryfast", "-tune", "animation", "-crf", "18"]);
    // The encoder's output depends on its thread count, so that is fixed.
    ffmpeg.args(["-threads", "4", "-fflags", "+bitexact", "-movflags", "+faststart", "-f", "mp4"]);
    ffmpeg.arg(video).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped());
    ffmpeg
}

fn feed(mut frames: Frames, mut pipe: ChildStdin) -> Result<()> {
    let background = frames.animation.still.background;
    let mut rgb = Vec::new();
    while let Some((frame, changed)) = frames.advance()? {
        if changed {
            rgb = frame.flattened(background);
        }
        pipe.write_all(&rgb)?;
    }
    Ok(())
}

/// The error for an ffmpeg that made no whole video.
fn unfinished(ffmpeg: &Output) -> Error {
    let said = String::from_utf8_lossy(&ffmpeg.stderr);
    match ["No space left", "quota exceeded"].into_iter().find(|cause| said.contains(cause)) {
        Some(cause) => unusable_folder(&format!("ffmpeg: {cause}")),
        None => Error::failure(format!("ffmpeg did not finish the MP4 {}", complaint(ffmpeg))),
    }
}

/// Writes the video.
pub(super) fn encode(
    animation: Animation,
    monitor: &Monitor,
    out: &mut dyn Write,
) -> Result<Receipt> {
    check_size(animation.still.size)?;
    let receipt = Receipt::of_frames(&animation);
    let frames = Frames::new(animation, monitor)?;
    let folder = work_folder()?;
    let video = folder.path().join("video.mp4");
    let mut ffmpeg = command(&frames.animation, &video).spawn().map_err(missing)?;
    let pipe = ffmpeg.stdin.take().expect("its input is a pipe");
    // What it says is read meanwhile, or a long complaint would stall both programs.
    let waiting = thread::Builder::new().spawn(|| ffmpeg.wait_with_output())?;
    let fed = feed(frames, pipe);
    let ffmpeg = waiting.join().expect("waiting does not panic")?;
    let took_all = match fed {
        Err(error) if error.io().is_none() => return Err(error),
        fed => fed.is_ok(),
    };
    let has_video = fs::metadata(&video).is_ok_and(|video| video.len() > 0);
    if !(ffmpeg.status.success() && took_all && has_video) {
        return Err(unfinished(&ffmpeg));
    }
    io::copy(&mut File::open(&video)?, out)?;
    Ok(receipt)
}
