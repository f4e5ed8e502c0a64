//! The latest terms of a walk, as many as its rule asks for.

pub(super) struct Past {
    /// How many it keeps: 0, or a power of two.
    kept: u64,
    /// Once it is full, each term takes the place of the oldest.
    terms: Vec<u64>,
    noted: u64,
}

impl Past {
    pub(super) fn new(wanted: u64) -> Self {
        let kept = if wanted > 0 { wanted.next_power_of_two() } else { 0 };
        Self { kept, terms: Vec::new(), noted: 0 }
    }

    #[inline]
    pub(super) fn note_term(&mut self, square: u64) {
        if self.kept > 0 {
            match self.terms.get_mut((self.noted & (self.kept - 1)) as usize) {
                Some(oldest) => *oldest = square,
                None => self.terms.push(square),
            }
            self.noted += 1;
        }
    }

    /// The square `terms` back, from 1.
    #[inline]
    pub(super) fn earlier(&self, terms: u64) -> Option<u64> {
        let index = self.noted.checked_sub(terms)?;
        self.terms.get((index & self.kept.wrapping_sub(1)) as usize).copied()
    }

    pub(super) fn clear(&mut self) {
        self.terms.clear();
        self.noted = 0;
    }

    pub(super) fn bytes(&self) -> u64 {
        (self.terms.capacity() * size_of::<u64>()) as u64
    }
}
