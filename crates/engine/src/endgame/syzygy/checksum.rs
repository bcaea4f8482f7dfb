//! The checksum that ends each file. It is CityHash 1.0's 256-bit CRC variant of the contents, and
//! then its 128-bit variant of that. A file of over 16 MB is hashed in pieces, which is not done here.

use std::num::Wrapping;

type Word = Wrapping<u64>;

pub const BYTES: usize = 16;

const K0: Word = Wrapping(0xC3A5_C85C_97CB_3127);
const K1: Word = Wrapping(0xB492_B66F_BE98_F273);
const K3: Word = Wrapping(0xC949_D7C7_509E_6557);
const CHUNK: usize = 40;
const ROUND: usize = 6 * CHUNK;

static CRC32C: [u32; 256] = {
    let (mut table, mut step) = ([0; 256], 0);
    while step < 256 * 8 {
        let crc = if step % 8 == 0 { step as u32 / 8 } else { table[step / 8] };
        table[step / 8] = (crc >> 1) ^ ((crc & 1) * 0x82F6_3B78);
        step += 1;
    }
    table
};

pub fn holds(file: &[u8]) -> bool {
    file.split_last_chunk().is_some_and(|(contents, sum)| of(contents) == *sum)
}

pub fn of(contents: &[u8]) -> [u8; BYTES] {
    let [first, second, third, fourth] = if contents.len() < ROUND {
        let padded = [contents, &[0; ROUND][contents.len()..]].concat();
        long_hash(&padded, !(contents.len() as u32))
    } else {
        long_hash(contents, 0)
    };
    let a = shift_mix((first ^ K3) * K1) * K1;
    let c = second * K1 + (mix(third, rotate(fourth + Wrapping(16), 16)) ^ fourth);
    let (a, b) = (mix(a, c), mix(shift_mix(a + third), second));
    (u128::from(mix(b, a).0) << 64 | u128::from((a ^ b).0)).to_le_bytes()
}

fn long_hash(bytes: &[u8], seed: u32) -> [Word; 4] {
    let word = |at: usize| Wrapping(u64::from_le_bytes(std::array::from_fn(|nth| bytes[at + nth])));
    let (length, seed) = (Wrapping(bytes.len() as u64), Wrapping(u64::from(seed)));
    let starts = [mix(word(96) + K0, length), word(120) * K0 + length];
    let mut lanes = [word(56) + K0, word(96) + K0, starts[0], starts[1], word(184) + seed];
    let (mut spare, mut crcs) = (starts[0] + starts[1], [seed.0 as u32, 0, 0, 0, 0]);
    for chunk in 0..bytes.len().div_ceil(CHUNK) {
        let is_light = chunk % 2 == 0 && chunk < bytes.len() / ROUND * 6;
        let (at, factor) =
            ((chunk * CHUNK).min(bytes.len() - CHUNK), if is_light { Wrapping(1) } else { K0 });
        let next =
            [lanes[1], lanes[2], lanes[3], lanes[4], std::mem::replace(&mut spare, lanes[0])];
        for (nth, turn) in [41, 27, 41, 33, 25].into_iter().enumerate() {
            lanes[nth] =
                rotate(next[nth], turn ^ u32::from(is_light)) * factor + word(at + 8 * nth);
            let add = |crc: u32, byte: u8| crc >> 8 ^ CRC32C[usize::from(crc as u8 ^ byte)];
            crcs[nth] = lanes[nth].0.to_le_bytes().into_iter().fold(crcs[nth], add);
        }
    }
    let ([a, b, c, d, e], [f, g, h, i, j]) = (lanes, crcs.map(|crc| Wrapping(u64::from(crc))));
    let (high, low) = (j + (i << 32), h + (g << 32));
    let (a, b, c, d) = (mix(a, high), b + low, mix(c, f) + i, mix(d, e + starts[0]));
    let (e, f, g) = (mix(a, d) + high + e, mix(b, c) + a, mix(high + e, i + mix(low, spare)) + c);
    let second = shift_mix((a + g) * K0) * K0 + b;
    let third = shift_mix(second * K0) * K0 + c;
    let mut sum = Wrapping(0);
    [e + f + g + low, starts[1] + second, third, shift_mix((third + e) * K0) * K0].map(|part| {
        sum += part;
        sum
    })
}

fn mix(first: Word, second: Word) -> Word {
    const FACTOR: Word = Wrapping(0x9DDF_EA08_EB38_2D69);
    shift_mix((second ^ shift_mix((first ^ second) * FACTOR)) * FACTOR) * FACTOR
}

fn shift_mix(word: Word) -> Word {
    word ^ word >> 47
}

fn rotate(word: Word, bits: u32) -> Word {
    Wrapping(word.0.rotate_right(bits))
}
