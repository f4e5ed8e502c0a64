//! What several topics ask of a run.

use std::process::Output;

use serde_json::Value;

use crate::support::Sandbox;

/// A walk of 41 steps that is trapped on square 15.
pub const SHORT: &str = "walk --board diagonal --start 8";
/// A walk that would take hours, so whatever is to be said at once must come before it.
pub const ENDLESS: &str = "walk --visits unlimited --prefer min:divisors --max-steps 1e12";
pub const BOARDS: [&str; 8] =
    ["spiral", "diagonal", "diamond", "half-plane", "quadrant", "hex", "snake", "hilbert"];

impl Sandbox {
    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.read(name)).unwrap()
    }

    pub fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.stdout(&format!("{line} --format json"))).unwrap()
    }

    /// Decodes the picture `name`, and gives its width and height.
    pub fn size(&self, name: &str) -> (u32, u32) {
        let picture = image::load_from_memory(&self.read(name)).unwrap();
        (picture.width(), picture.height())
    }

    /// Requires `line` to exit with `code` and an error that holds each of `parts`, and to write
    /// nothing.
    #[track_caller]
    pub fn fails(&self, line: &str, code: i32, parts: &[&str]) {
        let before = self.list(".");
        let output = self.run(line, code);
        let said = String::from_utf8(output.stderr).unwrap();
        let error = &said[said.find("error: ").unwrap_or(said.len())..];
        for part in parts {
            assert!(error.contains(part), "hoofprint {line}\nno `{part}` in: {said}");
        }
        assert!(output.stdout.is_empty(), "hoofprint {line}");
        assert_eq!(self.list("."), before, "hoofprint {line}");
    }
}

/// Requires a result or an error, and tells whether it was a result.
pub fn ends_in_order(output: &Output, case: &str) -> bool {
    let said = String::from_utf8_lossy(&output.stderr);
    let orderly = matches!(output.status.code(), Some(0..=2)) && !said.contains("panicked");
    assert!(orderly, "{case}\n{}\n{said}", output.status);
    assert!(output.status.success() || said.contains("error"), "{case}\n{said}");
    output.status.success()
}

/// The seeds of a property test. `HOOFPRINT_ROUNDS=20` makes them twenty times as many.
pub fn seeds(count: u64) -> std::ops::Range<u64> {
    0..count * std::env::var("HOOFPRINT_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap())
}
