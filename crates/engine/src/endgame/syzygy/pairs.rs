//! The files' compression: a Huffman code, whose symbols each stand for a value or for two symbols.
//!
//! In this module and its neighbours, `None` means that the file is damaged.

/// The flag of a part that has the same value throughout.
const SINGLE_VALUE: u8 = 0x80;
/// In place of a symbol's second half, it marks a value.
const LEAF: usize = 0xFFF;
/// No real symbol nests deeper, as none stands for more than 256 values.
const MAX_DEPTH: usize = 256;
/// A block and an offset in it.
const SIGNPOST_BYTES: usize = 6;

/// Reads a file from its start.
pub struct Cursor<'a> {
    pub bytes: &'a [u8],
    pub at: usize,
}

impl Cursor<'_> {
    /// Passes `count` bytes, and gives their start.
    pub fn skip(&mut self, count: usize) -> Option<usize> {
        let end = self.at.checked_add(count).filter(|&end| end <= self.bytes.len())?;
        Some(std::mem::replace(&mut self.at, end))
    }

    /// A little-endian number of `size` bytes.
    pub fn number(&mut self, size: usize) -> Option<usize> {
        number(self.bytes, self.skip(size)?, size)
    }

    pub fn align(&mut self, to: usize) {
        self.at = self.at.next_multiple_of(to);
    }
}

#[inline(always)]
pub fn number(bytes: &[u8], at: usize, size: usize) -> Option<usize> {
    let digits = bytes.get(at..at.checked_add(size)?)?;
    Some(digits.iter().rev().fold(0, |sum, &byte| sum << 8 | usize::from(byte)))
}

/// The values of one part of a file. The three sections are found after every part's header.
#[derive(Default)]
pub struct Pairs {
    pub flags: u8,
    single_value: usize,
    block_bytes: usize,
    /// There is a signpost for the middle of each span of this many values.
    span: u64,
    /// For each length of code, from the shortest: its bits, its least code and that code's symbol.
    codes: Vec<(u32, u64, usize)>,
    symbols: Vec<Symbol>,
    /// The sizes of the signposts, the blocks' counts of values, and the blocks.
    pub section_bytes: [usize; 3],
    pub sections: [usize; 3],
}

#[derive(Clone, Copy)]
struct Symbol {
    halves: [u16; 2],
    /// How many values it stands for, or 0 until that is known.
    values: u32,
}

impl Pairs {
    pub fn read(cursor: &mut Cursor, values: u64, has_single_value: bool) -> Option<Self> {
        let flags = cursor.number(1)? as u8;
        if flags & SINGLE_VALUE != 0 {
            let single_value = cursor.number(1)? * usize::from(has_single_value);
            return Some(Self { flags, single_value, ..Self::default() });
        }
        let mut power = || cursor.number(1).filter(|&bits| bits < 31).map(|bits| 1 << bits);
        let (block_bytes, span): (usize, usize) = (power()?, power()?);
        let (padding, blocks) = (cursor.number(1)?, cursor.number(4)?);
        let (longest, shortest) = (cursor.number(1)? as u32, cursor.number(1)? as u32);
        if shortest == 0 || shortest > longest || longest > 56 {
            return None;
        }
        let codes = (shortest..=longest).map(|bits| Some((bits, 0, cursor.number(2)?)));
        let mut codes: Vec<_> = codes.collect::<Option<_>>()?;
        for at in (1..codes.len()).rev() {
            let (_, least, symbol) = codes[at];
            codes[at - 1].1 = (least + codes[at - 1].2 as u64).checked_sub(symbol as u64)? / 2;
        }
        let symbols = (0..cursor.number(2)?).map(|_| {
            let both = cursor.number(3)?;
            Some(Symbol { halves: [both as u16 & 0xFFF, (both >> 12) as u16], values: 0 })
        });
        let mut symbols: Vec<_> = symbols.collect::<Option<_>>()?;
        cursor.align(2);
        for symbol in 0..symbols.len() {
            count_values(&mut symbols, symbol, MAX_DEPTH)?;
        }
        let signposts = usize::try_from(values.div_ceil(span as u64)).ok()?;
        let section_bytes = [
            signposts.checked_mul(SIGNPOST_BYTES)?,
            blocks.checked_add(padding)?.checked_mul(2)?,
            blocks.checked_mul(block_bytes)?,
        ];
        let span = span as u64;
        Some(Self { flags, block_bytes, span, codes, symbols, section_bytes, ..Self::default() })
    }

    pub fn value(&self, bytes: &[u8], index: u64) -> Option<usize> {
        if self.flags & SINGLE_VALUE != 0 {
            return Some(self.single_value);
        }
        let (block, mut offset) = self.locate(bytes, index)?;
        let block =
            bytes.get(self.sections[2].checked_add(block.checked_mul(self.block_bytes)?)?..)?;
        let mut bit = 0;
        let mut symbol = loop {
            let window =
                block.get(bit / 8..)?.first_chunk().filter(|_| bit / 8 < self.block_bytes)?;
            let window = u64::from_be_bytes(*window) << (bit % 8);
            let (bits, least, first) =
                *self.codes.iter().find(|(bits, least, _)| window >> (64 - bits) >= *least)?;
            let symbol =
                self.symbols.get(first.checked_add(((window >> (64 - bits)) - least) as usize)?)?;
            if offset < symbol.values {
                break symbol;
            }
            (offset, bit) = (offset - symbol.values, bit + bits as usize);
        };
        while symbol.values > 1 {
            let [first, second] = symbol.halves.map(|half| &self.symbols[usize::from(half)]);
            (symbol, offset) = match offset.checked_sub(first.values) {
                Some(later) => (second, later),
                None => (first, offset),
            };
        }
        Some(symbol.halves[0].into())
    }

    /// The block that has a value, and how many come before it there.
    fn locate(&self, bytes: &[u8], index: u64) -> Option<(usize, u32)> {
        let section =
            |which: usize| bytes.get(self.sections[which]..)?.get(..self.section_bytes[which]);
        let (signposts, counts) = (section(0)?, section(1)?);
        let count = |block: usize| Some(number(counts, block.checked_mul(2)?, 2)? as i64 + 1);
        let signpost = usize::try_from(index / self.span).ok()?.checked_mul(SIGNPOST_BYTES)?;
        let (mut block, middle) =
            (number(signposts, signpost, 4)?, number(signposts, signpost + 4, 2)?);
        let mut offset = middle as i64 + (index % self.span) as i64 - (self.span / 2) as i64;
        while offset < 0 {
            block = block.checked_sub(1)?;
            offset += count(block)?;
        }
        while offset >= count(block)? {
            (offset, block) = (offset - count(block)?, block + 1);
        }
        Some((block, offset as u32))
    }
}

fn count_values(symbols: &mut [Symbol], at: usize, depth: usize) -> Option<u32> {
    let Symbol { halves: [first, second], values } = *symbols.get(at)?;
    symbols[at].values = match usize::from(second) {
        _ if values > 0 => values,
        LEAF => 1,
        second => {
            let depth = depth.checked_sub(1)?;
            count_values(symbols, first.into(), depth)?
                .checked_add(count_values(symbols, second, depth)?)?
        }
    };
    Some(symbols[at].values)
}
