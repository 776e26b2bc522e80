//! Seeded inputs, written as they are made so that the benchmark itself stays small.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

#[derive(Clone, Copy, Debug)]
pub enum Input {
    /// The side of a square board of uniform heights, and its rounds of uniform moves.
    Domino(u32, u32),
    /// This many skills, with no break, so that all of them count.
    Combo(u32),
}

/// BOJ's largest input of each kind.
pub const BOJ: [Input; 2] = [Input::Domino(100, 10_000), Input::Combo(200_000)];

impl Input {
    /// Writes the input to a file in `folder`.
    pub fn file(self, folder: &Path) -> io::Result<PathBuf> {
        let path = folder.join(format!("{self:?}.txt"));
        let mut out = BufWriter::new(File::create(&path)?);
        self.write(&mut out).and_then(|()| out.flush()).map(|()| path)
    }

    fn write(self, out: &mut impl Write) -> io::Result<()> {
        let mut random = Pcg32::new(1, 1);
        let mut pick = |count: u32| random.next_u32() % count;
        match self {
            Self::Domino(side, rounds) => {
                writeln!(out, "{side} {side} {rounds}")?;
                for cell in 1..=side * side {
                    write!(out, "{}{}", pick(5) + 1, if cell % side == 0 { '\n' } else { ' ' })?;
                }
                for _ in 0..rounds {
                    let [row, col, raised_row, raised_col] = [(); 4].map(|()| pick(side) + 1);
                    writeln!(
                        out,
                        "{row} {col} {}\n{raised_row} {raised_col}",
                        ['E', 'W', 'S', 'N'][pick(4) as usize]
                    )?;
                }
                Ok(())
            }
            Self::Combo(skills) => {
                writeln!(out, "{skills}")?;
                let mut waiting = [0_u32; 2];
                for _ in 0..skills {
                    let (kind, pair) = (pick(3), pick(2) as usize);
                    let skill = match kind {
                        0 => b'1' + pick(9) as u8,
                        1 if waiting[pair] > 0 => b"RK"[pair],
                        _ => b"LS"[pair],
                    };
                    waiting[pair] = waiting[pair] + u32::from(b"LS".contains(&skill))
                        - u32::from(b"RK".contains(&skill));
                    out.write_all(&[skill])?;
                }
                writeln!(out)
            }
        }
    }
}
