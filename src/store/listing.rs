//! Lists folders for the file picker and for the autosave code. Files are chosen by name, without
//! being opened. The one exception is the list of autosaves, which comes from `Saved::list`.

use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, fs, io};

use super::autosave::Saved;

/// One page of the file picker: a folder, its subfolders and its files.
#[derive(Debug, Default)]
pub struct Listing {
    pub folder: PathBuf,
    pub folders: Vec<PathBuf>,
    pub files: Vec<PathBuf>,
    /// The autosaves, newest first, on the page that the picker opens with. It is `None` for a
    /// folder that the user has browsed to.
    pub saved: Option<Vec<Saved>>,
}

impl Listing {
    /// Lists `folder`, sorted by name. Hidden entries and files with a known binary extension are
    /// left out.
    pub fn of(folder: &Path) -> io::Result<Self> {
        let folder = dunce::canonicalize(folder)?;
        let is_visible =
            |entry: &fs::DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b".");
        let mut paths: Vec<PathBuf> =
            fs::read_dir(&folder)?.flatten().filter(is_visible).map(|entry| entry.path()).collect();
        paths.sort();
        let (folders, mut files): (_, Vec<_>) = paths.into_iter().partition(|path| path.is_dir());
        files.retain(|path| may_be_text(path));
        Ok(Self { folder, folders, files, saved: None })
    }

    /// The page that the picker opens with: the working directory and the autosaves. If the working
    /// directory cannot be listed, for example because it was deleted, the autosaves are still
    /// returned.
    pub fn first_page(state: Option<&Path>) -> Self {
        let here = env::current_dir().and_then(|here| Self::of(&here)).unwrap_or_default();
        Self { saved: Some(state.map(Saved::list).unwrap_or_default()), ..here }
    }
}

/// Returns `false` if `path` has the extension of a picture, an archive or another binary file.
fn may_be_text(path: &Path) -> bool {
    const PICTURES: &str = "avif bmp gif heic ico jpeg jpg png psd svg tif tiff webp";
    const OTHERS: &str = "7z class dll dmg docx exe gz hwp jar mov mp3 mp4 o pdf pptx pyc xlsx zip";
    let extension = path.extension().unwrap_or_default();
    !PICTURES.split(' ').chain(OTHERS.split(' ')).any(|known| extension.eq_ignore_ascii_case(known))
}

/// The `.txt` files in `folder` whose names start with `prefix`, with their modification times,
/// newest first. The list is empty if the folder cannot be read.
pub(super) fn newest_first(folder: &Path, prefix: &str) -> Vec<(PathBuf, SystemTime)> {
    let is_wanted = |name: &str| name.starts_with(prefix) && name.ends_with(".txt");
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut files: Vec<(PathBuf, SystemTime)> = entries
        .filter(|entry| entry.file_name().to_str().is_some_and(is_wanted))
        .filter_map(|entry| Some((entry.path(), entry.metadata().ok()?.modified().ok()?)))
        .collect();
    files.sort_by(|(path, time), (other, other_time)| (other_time, other).cmp(&(time, path)));
    files
}
