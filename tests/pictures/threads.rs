//! The bytes do not depend on `--jobs`.

use crate::pixels::output;

fn check(line: &str, format: &str) {
    let alone = output(&format!("{line} --jobs 1"), format);
    for jobs in [2, 5] {
        assert!(
            alone == output(&format!("{line} --jobs {jobs}"), format),
            "{line} as {format}, {jobs} jobs"
        );
    }
}

#[test]
fn still_pictures_are_the_same_with_any_number_of_threads() {
    let subjects = [
        "render A316667",
        "walk --visits 2 --max-steps 150000",
        "walk --piece king --visits unlimited --max-steps 60000",
        "distance --radius 300",
        "sweep --board diagonal --starts 1..3000",
    ];
    for subject in subjects {
        check(&format!("{subject} --size 1000x700"), "png");
        check(&format!("{subject} --size 1000x700"), "svg");
        check(&format!("{subject} --size 400x300"), "pdf");
    }
}

#[test]
fn gifs_are_the_same_with_any_number_of_threads() {
    let subjects = [
        "render A316667",
        "render A307422 --start 8953 --background transparent",
        "walk --visits 2 --animation draw",
        "distance --radius 100 --to 5000",
    ];
    for subject in subjects {
        check(&format!("{subject} --size 320x240 --duration 4"), "gif");
    }
}
