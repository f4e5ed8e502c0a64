//! Every format that can keep a size in print does.

use std::io::Write;

use super::{Metadata, pdf, svg, web};
use crate::base::error::Result;
use crate::base::monitor::Monitor;
use crate::draw::{Color, DisplayList};

type Encode = fn(&DisplayList, &Metadata, &Monitor, &mut dyn Write) -> Result<()>;

/// Whether a page of 3.3 by 2 inches at 150 dpi comes out with `bytes` in it.
fn holds(encode: Encode, bytes: &[u8]) -> bool {
    let mut list = DisplayList::new((495, 300), Color::WHITE, Color::WHITE);
    list.dpi = Some(150);
    let metadata = Metadata::default();
    let mut file = Vec::new();
    encode(&list, &metadata, &Monitor::new(), &mut file).unwrap();
    file.windows(bytes.len()).any(|window| window == bytes)
}

#[test]
fn a_size_in_print_is_recorded() {
    let one_page: Encode = |list, words, monitor, out| pdf::write([list], words, monitor, out);
    assert!(holds(one_page, b"/MediaBox[0 0 237.6 144]"));
    assert!(holds(svg::write, br#"width="3.3in" height="2in" viewBox="0 0 495 300""#));
    // JFIF 1.2, in inches, with 150 pixels across and down.
    assert!(holds(web::write_jpeg, b"JFIF\0\x01\x02\x01\0\x96\0\x96"));
}
