use std::fs;
use std::path::Path;

use fastrand::Rng;

use super::*;
use crate::endgame::allowance::Allowance;
use crate::endgame::samples::{endings, random};
use crate::endgame::tables::{Metric, Tables};

/// Each way to number positions, with what python-chess reads for the same positions of the same file.
const NOISE: [(&str, &str, &str); 10] = [
    ("KRvK", "KRk", "WWWWLWLLLWLDLDDLLLLDDDDWLDWDLLDLDLDDLLDLLDWWWLDDWWWDLWLLWLWL"),
    ("KNNvK", "KkNN", "LDDWDLWWDWWDWDLWWDLDWDDWDDWLLWWLWWLDWWDWDWLLLDLWLLDLLLLDDDLD"),
    ("KPvKP", "PpKk", "LDLDWDLDLWWWLWLDWDLDWDWDDLWLWLLLLDDWWWLLWDWLDLDLLDDDLDWWDDWD"),
    ("KRPvKR", "PKRkr", "LDDLLLDLLLDDLLWLLWWDDWLDLDLLLWDDWWDDLWDDDDLWLDWLLDLDLLLWLWWL"),
    ("KBBvKN", "nKkBB", "LWLWWDLLWLWWLDDDLWLLLLDLDLWDDWLWWDWWLDLDLDWDDWWWLLWWLDLLLLDW"),
    ("KPPvKP", "pPPkK", "LLLWLLLWLLWLLWLWLLLDLDWWDWLWWDDWLLLWWWLLDDDLLDDWWWLWWLWWWDLL"),
    ("KPPPvK", "PPPKk", "DDWWLWDDLDLWWLLDDLLLLLWDLDDLLWWWLDWWDDLWLLLLWDDLWWDWDLLDWDLD"),
    ("KRRvKRR", "KkRRrr", "WLLLWLLLLLLWLWLWWWDWLWLWWLLLLDLWWLWLLLLDWDWDWWLLDLDWDWWWLLDW"),
    ("KPPvKPP", "PPppKk", "WDWWLDWLDLDWWDLDLLLLDLWWDDWLLLWLLDDDLLWWLLLWLLLLWWLWDDLLWLWW"),
    ("KBNPPvKP", "pPPKBNk", "DDDWDDLLLWLWDLLLLLLWLLLLLDWDLDWWDDLDLDLLDWWDLDLDLDLLDWWDLLLD"),
];

fn open(folder: &Path) -> Result<Syzygy, SyzygyError> {
    Syzygy::open(folder.as_os_str())
}

fn errors(syzygy: &Syzygy) -> Vec<String> {
    syzygy.take_errors().iter().map(ToString::to_string).collect()
}

#[test]
fn files_of_up_to_seven_men_are_read_as_python_chess_reads_them() {
    for (name, men, expected) in NOISE {
        let (folder, rng) = (tempfile::tempdir().unwrap(), &mut Rng::with_seed(1));
        fs::write(folder.path().join(format!("{name}.rtbw")), noise::file(name, men, rng)).unwrap();
        let syzygy = open(folder.path()).unwrap();
        let letters = (0..60).map(|_| match syzygy.read(&random(men, rng), Kind::Wdl) {
            Some(Stored::Wdl(wdl)) => ['L', 'D', 'W'][(wdl + 2) as usize / 2],
            _ => '?',
        });
        assert_eq!(letters.collect::<String>(), expected, "{name}");
    }
}

#[test]
fn a_damaged_or_missing_file_is_named_and_the_others_are_used() {
    let (folder, rng) = (tempfile::tempdir().unwrap(), &mut Rng::with_seed(1));
    let write = |name: &str, bytes: &[u8]| fs::write(folder.path().join(name), bytes).unwrap();
    assert!(
        open(&folder.path().join("none")).unwrap_err().to_string().contains("none cannot be read")
    );
    assert!(open(folder.path()).unwrap_err().to_string().starts_with("there are no Syzygy tables"));

    let mut changed = noise::file("KQvK", "KQk", rng);
    changed[2000] ^= 1;
    write("KQvK.rtbw", &changed);
    write("KRvK.rtbw", &noise::file("KRvK", "KRk", rng));
    write("KRvK.rtbz", b"<html>Not found</html>");
    write("KRvKN.rtbw", &noise::file("KRvKB", "KRkb", rng));
    let syzygy = open(folder.path()).unwrap();
    let said = errors(&syzygy).join("\n");
    for part in [
        "KQvK.rtbw is damaged",
        "KRvK.rtbz is damaged",
        "KRvKN.rtbw is damaged",
        "missing: KQvK.rtbz",
    ] {
        assert!(said.contains(part), "{said}");
    }
    assert_eq!((syzygy.files(), syzygy.max_men()), (1, 3));
}

#[test]
fn damage_that_no_checksum_shows_is_told_once_and_never_panics() {
    let (folder, rng) = (tempfile::tempdir().unwrap(), &mut Rng::with_seed(2));
    let (whole, mut found_late) = (noise::file("KRvKP", "pKRk", rng), 0);
    for _ in 0..150 {
        let mut contents = whole[..whole.len() - checksum::BYTES].to_vec();
        for _ in 0..2 {
            // Most of the damage falls in the header.
            let reach = rng.usize(1..5000);
            contents[rng.usize(..reach)] = rng.u8(..);
        }
        fs::write(folder.path().join("KRvKP.rtbw"), noise::signed(contents)).unwrap();
        let Ok(syzygy) = open(folder.path()) else { continue };
        syzygy.take_errors();
        let failures =
            (0..30).filter(|_| syzygy.read(&random("KRkp", rng), Kind::Wdl).is_none()).count();
        assert_eq!(errors(&syzygy).len(), failures.min(1));
        found_late += failures.min(1);
    }
    assert!(found_late > 0);
}

#[test]
#[ignore = "needs the tables of three and four men, in the folder that SYZYGY names"]
fn the_published_tables_agree_with_ours() {
    let syzygy = Syzygy::open(&std::env::var_os("SYZYGY").unwrap()).unwrap();
    let (allowance, mut rng) = (Allowance::endless(), Rng::with_seed(1));
    let mut tables = Tables::new(&allowance);
    for men in endings() {
        for position in (0..5000).map(|_| random(&men, &mut rng)) {
            let ours = tables.value(&position, Metric::Zeroing).unwrap();
            assert_eq!(syzygy.result(&position), Some(ours.result), "{}", position.fen());
            let plies = syzygy.distance_to_zeroing(&position).unwrap_or(0);
            // A file may count in whole moves.
            assert!(
                (plies..=plies + 1).contains(&ours.plies),
                "{plies} {ours:?} {}",
                position.fen()
            );
        }
    }
    assert_eq!(format!("{:?}", syzygy.take_errors()), "[]");
}
