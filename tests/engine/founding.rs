//! The b-files of the OEIS, and each figure that A333714 states.

use hoofprint::{Cell, Key, Outcome, Piece, Preference, Rule, Walk};
use sha2::{Digest, Sha256};

use crate::reference::divisors;
use crate::support::Sandbox;

#[test]
fn b_files_are_those_of_the_oeis_byte_for_byte() {
    for (source, expected) in [
        ("A333714", "318daa4098efe6036867fa67301649f0a5603ae60714b68bd798b8f67a326a1c"),
        ("A316667", "ac124d2d6761707da7634aba4dcf5071a19dd065a1eedec02adc7c262f545c6b"),
        ("A316588", "7760f18b14b2f1a1ae058d8f9d60ed6152c161d40143649c81f1a9d3fe37466d"),
        (
            "A307422 --starts 1..10000",
            "606c6c3548f24d4cc68732febc9b31f23e6bdc6b2d776a20197231efb92746d7",
        ),
        (
            "A309918 --starts 1..10000",
            "5fdc9faa22e77deab1e50c1779414c0051ca890a3a0677ca9ca062624355da6b",
        ),
    ] {
        let b_file = Sandbox::new().stdout(&format!("render {source} --format bfile"));
        let hash: String =
            Sha256::digest(b_file).iter().map(|byte| format!("{byte:02x}")).collect();
        assert_eq!(hash, expected, "{source}");
    }
}

#[test]
fn the_trapped_knight_ends_above_the_origin() {
    assert_eq!(Walk::new(&Rule::new()).unwrap().cells().last(), Some(Cell::new(10, 23)));
}

/// A333714, and its terms with a(n) at index n.
fn king() -> (Walk, Vec<u64>) {
    let prefer = [Preference::max(Key::DIVISORS), Preference::max(Key::NUMBER)];
    let walk = Walk::new(&Rule::new().piece(Piece::king()).prefer(prefer)).unwrap();
    let terms = [0].into_iter().chain(walk.squares()).collect();
    (walk, terms)
}

/// The squares that the king could take from a(n).
fn free_around(walk: &Walk, n: usize) -> Vec<u64> {
    let path: Vec<Cell> = walk.cells().take(n).collect();
    let here = path[n - 1];
    let around = (0..9).map(|place| Cell::new(here.x() + place % 3 - 1, here.y() + place / 3 - 1));
    let free = around.filter(|cell| !path.contains(cell));
    let mut free: Vec<u64> =
        free.filter_map(|cell| hoofprint::Board::Spiral.square(cell)).collect();
    free.sort_unstable();
    free
}

#[test]
fn the_king_is_trapped_among_eight_visited_squares() {
    let (walk, a) = king();
    assert_eq!((walk.outcome(), walk.steps(), walk.end()), (Outcome::Trapped, 1113, 855_481));
    assert_eq!(walk.cells().last(), Some(Cell::new(318, -462)));
    assert_eq!((a[1113], divisors(a[1114]).len()), (859_184, 8));
    assert_eq!(free_around(&walk, 1113), [855_481, 862_894]);
    let blockers: Vec<u64> = walk.blockers().iter().map(|blocker| blocker.square()).collect();
    assert_eq!(blockers, [851_785, 851_786, 851_787, 855_480, 855_482, 859_183, 859_184, 859_185]);
}

#[test]
fn the_king_takes_one_prime_when_it_has_no_choice() {
    let (walk, a) = king();
    let primes: Vec<usize> = (1..=1114).filter(|n| divisors(a[*n]).len() == 2).collect();
    assert_eq!((primes, a[307], a[308]), (vec![308], 106_913, 108_223));
    let forced: Vec<usize> = (1..=1113).filter(|n| free_around(&walk, *n).len() == 1).collect();
    assert_eq!(forced, [307]);
}

#[test]
fn the_king_favours_even_squares() {
    // The entry's counts leave out the start.
    let (even, odd): (Vec<u64>, Vec<u64>) = king().1[2..].iter().partition(|term| *term % 2 == 0);
    assert_eq!((even.len(), odd.len()), (929, 184));
}

#[test]
fn the_king_runs_south_east_for_110_steps() {
    let (walk, a) = king();
    assert_eq!(free_around(&walk, 1), [2, 3, 4, 5, 6, 7, 8, 9]);
    assert_eq!(free_around(&walk, 2), [2, 6, 7, 9, 22, 23, 24]);
    let run = (0..=110).map(|step| Cell::new(step, -1 - step));
    assert!(walk.cells().skip(1).take(112).eq(run.chain([Cell::new(109, -112)])));
    assert_eq!((a[2], a[3], a[112], a[113]), (8, 24, 49_728, 50_622));
    assert_eq!(free_around(&walk, 112), [48_841, 48_842, 49_727, 49_729, 50_622, 50_623, 50_624]);
    let counts = Sandbox::new().stdout("render A333714 --terms key --format bfile");
    let counts = crate::entries::terms(&counts, 1);
    assert_eq!([counts[1], counts[2], counts[112]], [4, 8, 32]);
}

#[test]
fn the_king_first_steps_down_on_step_166() {
    let a = king().1;
    let step = (1..).find(|step| a[step + 1] < a[*step]).unwrap();
    assert_eq!((step, a[step + 1]), (166, 108_230));
}

#[test]
fn the_kings_extremes_are_the_entrys() {
    let (walk, a) = king();
    assert_eq!((walk.largest(), a[1050], walk.lowest_unvisited()), (942_676, 942_676, 2));
    let richest = (1..=1114).map(|n| (divisors(a[n]).len(), n, a[n])).max();
    assert_eq!(richest, Some((180, 680, 388_080)));
}

#[test]
fn a_king_that_takes_the_highest_square_runs_south_east() {
    let rule = Rule::new().piece(Piece::king()).prefer([Preference::max(Key::NUMBER)]);
    let walk = Walk::new(&rule.max_steps(5_000)).unwrap();
    assert!(walk.cells().eq((0..=5_000).map(|step| Cell::new(step, -step))));
}
