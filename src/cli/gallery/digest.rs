//! Short stand-ins for contents, to tell whether they have changed.

use std::fs::File;
use std::hash::Hasher;
use std::io::{BufRead, BufReader};
use std::path::Path;

use siphasher::sip128::{Hasher128, SipHasher13};

fn spelt(hasher: &SipHasher13) -> String {
    format!("{:032x}", hasher.finish128().as_u128())
}

pub(super) fn of_text(text: &str) -> String {
    let mut hasher = SipHasher13::new();
    hasher.write(text.as_bytes());
    spelt(&hasher)
}

/// Nothing if `path` cannot be read, or is a pipe, which reading would use up.
pub(super) fn of_file(path: &Path) -> Option<String> {
    if !path.is_file() {
        return None;
    }
    let mut file = BufReader::with_capacity(1 << 16, File::open(path).ok()?);
    let mut hasher = SipHasher13::new();
    loop {
        let bytes = file.fill_buf().ok()?;
        if bytes.is_empty() {
            return Some(spelt(&hasher));
        }
        hasher.write(bytes);
        let length = bytes.len();
        file.consume(length);
    }
}
