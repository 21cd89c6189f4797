//! A seeded random number generator.

use rand_chacha::{
    ChaCha8Rng,
    rand_core::{RngCore, SeedableRng},
};

/// Puzzle links depend on these exact numbers, so nothing is left to a library's choice: the key
/// is `seed` then `purpose`, little-endian and padded with zeros, and each number is the next
/// 32-bit word of ChaCha8 modulo the size of its range.
pub(crate) struct Rng(ChaCha8Rng);

impl Rng {
    pub fn new(seed: u64, purpose: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8..16].copy_from_slice(&purpose.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A number from `low` to `high`, both included.
    pub fn between(&mut self, low: u64, high: u64) -> u64 {
        low + u64::from(self.0.next_u32()) % (high - low + 1)
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        let last = items.len().checked_sub(1)?;
        Some(items[self.between(0, last as u64) as usize])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_zero_key_gives_the_published_chacha8_stream() {
        let mut rng = Rng::new(0, 0);
        let words = [0; 2].map(|_| (rng.between(0, u32::MAX.into()) as u32).to_le_bytes());
        assert_eq!(words, [[0x3e, 0x00, 0xef, 0x2f], [0x89, 0x5f, 0x40, 0xd6]]);
    }
}
