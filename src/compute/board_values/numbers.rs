//! A list of numbers and blanks, each in as few bytes as the largest needs.

use crate::base::error::Result;
use crate::base::monitor::{Monitor, filled};

/// It starts blank. The lowest number of its width stands for a blank.
pub(super) struct Numbers {
    bytes: Vec<u8>,
    /// 1, 2, 4 or 8.
    width: usize,
    length: u64,
}

/// So that there are always eight bytes to read.
const PADDING: usize = 7;

impl Numbers {
    pub(super) fn new(length: u64, monitor: &Monitor) -> Result<Self> {
        Self::blank(length, 1, monitor)
    }

    fn blank(length: u64, width: usize, monitor: &Monitor) -> Result<Self> {
        // While the list is widened, the narrower one is held too.
        monitor.allow("the board", length * (width + width / 2) as u64)?;
        let mut bytes = filled(0, length as usize * width + PADDING)?;
        bytes.chunks_exact_mut(width).for_each(|number| number[width - 1] = 0x80);
        Ok(Self { bytes, width, length })
    }

    pub(super) fn bytes(&self) -> u64 {
        self.bytes.len() as u64
    }

    #[inline]
    pub(super) fn get(&self, index: u64) -> Option<i64> {
        let unused = 64 - 8 * self.width;
        let eight = self.bytes[index as usize * self.width..].first_chunk()?;
        let raised = i64::from_le_bytes(*eight) << unused;
        (raised != i64::MIN).then_some(raised >> unused)
    }

    /// `number` is above `i64::MIN`.
    #[inline]
    pub(super) fn set(&mut self, index: u64, number: i64, monitor: &Monitor) -> Result<()> {
        while number.unsigned_abs() >> (8 * self.width - 1) != 0 {
            self.widen(monitor)?;
        }
        let position = &mut self.bytes[index as usize * self.width..][..self.width];
        position.iter_mut().zip(number.to_le_bytes()).for_each(|(old, new)| *old = new);
        Ok(())
    }

    #[cold]
    fn widen(&mut self, monitor: &Monitor) -> Result<()> {
        let mut wider = Self::blank(self.length, 2 * self.width, monitor)?;
        for index in 0..self.length {
            self.get(index).map_or(Ok(()), |number| wider.set(index, number, monitor))?;
        }
        *self = wider;
        Ok(())
    }
}
