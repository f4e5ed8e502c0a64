//! An entry that fails on the way costs only itself.

use crate::folder::{DRAW, KNIGHT, assert_says, between, page, prepared};

#[test]
fn one_failing_entry_does_not_stop_the_rest() {
    // None of these can be known to fail before its work is done.
    let failing = [
        ("command = 'walk'\nsize = '64x48'\nmax-bytes = 100", "max-bytes"),
        ("command = 'walk'\nsteps = '5000..6000'", "2,015 steps"),
        ("source = 'broken.txt'", "broken.txt"),
    ];
    for ((entry, told), jobs) in failing.into_iter().zip([1, 2, 3]) {
        let last = KNIGHT.replace("knight", "last");
        let sandbox =
            prepared(format!("{KNIGHT}[[picture]]\n{entry}\noutput = 'bad/a.gif'\n{last}"));
        sandbox.write("broken.txt", "1 1\n2 10\n3 three\n4 6\n");
        let said = sandbox.stderr(&format!("{DRAW} --quiet --jobs {jobs}"), 1);
        assert_says(&said, &["line 5", "bad/a.gif", told, "1 of 3"]);
        assert_eq!(sandbox.list("out"), ["index.html", "knight.png", "last.png", "thumbnails"]);
        assert_eq!(
            sandbox.list("out/thumbnails"),
            ["knight.png.png", "last.png.png", "record.txt"]
        );
        let page = page(&sandbox);
        assert!(between(&page, "<img", ">").len() == 2 && !page.contains("a.gif"), "{page}");
    }
}

#[test]
fn a_folder_that_cannot_be_made_is_named() {
    let sandbox = prepared(KNIGHT);
    sandbox.write("out", "a file");
    assert_says(&sandbox.stderr(DRAW, 1), &["cannot write", "out"]);
    assert_eq!(sandbox.read("out"), b"a file");
}
