//! Reads and writes single files. Reads have a size limit, and writes are atomic, so a failed write
//! never leaves a partly written file.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use serde::de::DeserializeOwned;

use crate::scenario::{self, Cases, Diagnostic, Game, Needs, Scenario};
use crate::text::printable;
use crate::words::Lang;

/// Why a file could not be used. Every variant holds the path of the file.
#[derive(Debug)]
pub enum FileError {
    Read(PathBuf, io::Error),
    Write(PathBuf, io::Error),
    Invalid(PathBuf, Diagnostic),
}

impl FileError {
    pub fn describe(&self, lang: Lang) -> String {
        match self {
            Self::Read(path, error) => lang.cannot_read(shown(path), cause(error, lang)),
            Self::Write(path, error) => lang.cannot_write(shown(path), cause(error, lang)),
            Self::Invalid(path, diagnostic) => diagnostic.render(&shown(path), lang),
        }
    }

    /// The first line of [`FileError::describe`].
    pub fn summary(&self, lang: Lang) -> String {
        self.describe(lang).lines().next().unwrap_or_default().into()
    }
}

/// A path as text that is safe to print to a terminal, even if it contains control characters.
pub fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy()).into_owned()
}

/// The reason for an I/O error, in `lang` for the common kinds and otherwise in the system's words.
fn cause(error: &io::Error, lang: Lang) -> String {
    let words = match error.kind() {
        ErrorKind::NotFound => lang.not_found(),
        ErrorKind::PermissionDenied => lang.no_permission(),
        ErrorKind::IsADirectory => lang.is_a_folder(),
        ErrorKind::NotADirectory => lang.not_a_folder(),
        ErrorKind::Unsupported => lang.not_a_plain_file(),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => lang.disk_full(),
        ErrorKind::FileTooLarge => lang.file_too_large(),
        ErrorKind::InvalidData => lang.damaged_or_newer(),
        ErrorKind::ResourceBusy => lang.file_in_use(),
        ErrorKind::ReadOnlyFilesystem => lang.read_only_disk(),
        _ => &error.to_string(),
    };
    printable(words).into_owned()
}

/// Reads the cases (the problem inputs) from a file or a pipe that was named on the command line.
/// The path `-` means standard input.
pub fn load(path: &Path, needs: Needs) -> Result<Cases, FileError> {
    let bytes = if path == "-" { read_within_limit(io::stdin(), 0) } else { read_path(path) };
    let bytes = bytes.map_err(|error| FileError::Read(name(path).into(), error))?;
    scenario::read(&bytes, needs).map_err(|error| FileError::Invalid(name(path).into(), error))
}

/// Reads a regular file. Anything else, such as a pipe or a device, is refused, because a read that
/// blocks would freeze the full-screen interface.
pub fn read(path: &Path) -> Result<Vec<u8>, FileError> {
    require_plain(path)
        .and_then(|_| read_path(path))
        .map_err(|error| FileError::Read(path.into(), error))
}

/// Reads a JSON file that topple wrote itself. A missing or empty file gives the default value. The
/// file is an error if it is damaged, or if `is_usable` rejects its value.
pub(super) fn read_json<T: Default + DeserializeOwned>(
    path: &Path,
    is_usable: impl Fn(&T) -> bool,
) -> Result<T, FileError> {
    let bytes = read_own(path)?;
    if bytes.is_empty() {
        return Ok(T::default());
    }
    match serde_json::from_slice(&bytes) {
        Ok(value) if is_usable(&value) => Ok(value),
        _ => Err(FileError::Read(path.into(), ErrorKind::InvalidData.into())),
    }
}

/// Reads the domino game in a file that topple wrote itself. Returns `None` if the file cannot be
/// read or does not hold a valid domino game.
pub fn read_game(path: &Path) -> Option<Game> {
    Scenario::parse(&read(path).ok()?).ok()?.into_game()
}

/// Reads the cases (the problem inputs) in a regular file. Unlike `load`, this refuses a pipe.
pub fn read_cases(path: &Path) -> Result<Cases, FileError> {
    scenario::read(&read(path)?, Needs::Board)
        .map_err(|error| FileError::Invalid(path.into(), error))
}

fn read_path(path: &Path) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    read_within_limit(&file, file.metadata()?.len())
}

/// The name that messages use for the input at `path`: `<stdin>` for `-`, and otherwise the path.
pub fn name(path: &Path) -> &Path {
    if path == "-" { Path::new("<stdin>") } else { path }
}

/// Reads `input`, but stops one byte past `Scenario::MAX_BYTES`. That extra byte is enough for the
/// parser to see that the input is too large. `length` is the expected size, and is used only to
/// allocate the buffer.
fn read_within_limit(input: impl Read, length: u64) -> io::Result<Vec<u8>> {
    let most = Scenario::MAX_BYTES as u64 + 1;
    let mut bytes = Vec::with_capacity(length.min(most) as usize);
    input.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Fails unless `path` is a regular file or a symbolic link to one.
fn require_plain(path: &Path) -> io::Result<fs::Metadata> {
    match fs::metadata(path)? {
        found if found.is_file() => Ok(found),
        found if found.is_dir() => Err(ErrorKind::IsADirectory.into()),
        _ => Err(ErrorKind::Unsupported.into()),
    }
}

/// Writes `content` to `path` atomically. If the write fails, any existing file is left unchanged.
pub fn save(path: &Path, content: &impl Display) -> Result<(), FileError> {
    let write = || {
        let mut file = BufWriter::new(AtomicWriteFile::open(writable_target(path)?)?);
        write!(file, "{content}")?;
        file.into_inner()?.commit()
    };
    write().map_err(|error| FileError::Write(path.into(), error))
}

/// The file that a write to `path` should replace.
///
/// An atomic write is a rename, which would replace a link, a device or a read-only file. So this
/// follows symbolic links, even to a file that does not exist yet, and refuses anything that exists
/// and is not a writable regular file.
fn writable_target(path: &Path) -> io::Result<PathBuf> {
    // `Path` ignores a trailing slash, so without this check, saving to `new/` or `new/.` would
    // create a file called `new`.
    let text = path.to_string_lossy();
    if text.trim_end_matches('.').ends_with(std::path::is_separator) {
        return Err(ErrorKind::IsADirectory.into());
    }
    match require_plain(path) {
        // Opening the file is the only reliable test of whether we may write to it. The permission
        // bits alone take no account of who owns the file, or of access control lists.
        Ok(_) => File::options().write(true).open(path).and_then(|_| dunce::canonicalize(path)),
        Err(error) if error.kind() == ErrorKind::NotFound => match fs::read_link(path) {
            Ok(target) => writable_target(&path.with_file_name("").join(target)),
            Err(_) => Ok(path.into()),
        },
        Err(error) => Err(error),
    }
}

/// Creates one of topple's own folders, and any missing parents. On Unix only this user can access
/// them (mode 0700), as the XDG Base Directory specification asks.
pub(super) fn make_folder(folder: &Path) -> Result<(), FileError> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder).map_err(|error| FileError::Write(folder.into(), error))
}

/// Like [`save`], but first creates the file's folder if it is missing.
pub fn save_in_new_folder(path: &Path, content: &impl Display) -> Result<(), FileError> {
    make_folder(path.parent().unwrap_or(path))?;
    save(path, content)
}

/// Reads one of topple's own state files. A file that does not exist yet reads as empty.
pub(super) fn read_own(path: &Path) -> Result<Vec<u8>, FileError> {
    match read(path) {
        Err(FileError::Read(_, error)) if error.kind() == ErrorKind::NotFound => Ok(Vec::new()),
        other => other,
    }
}

/// Removes the file at `path`, if there is one.
pub(super) fn remove(path: &Path) -> Result<(), FileError> {
    match fs::remove_file(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        removed => removed.map_err(|error| FileError::Write(path.into(), error)),
    }
}

#[cfg(test)]
mod tests {
    use std::fmt;

    use super::*;

    #[test]
    fn a_read_only_file_is_replaced_only_by_someone_who_may_write_it() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.txt");
        fs::write(&path, "old").unwrap();
        let mut permissions = fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();

        let is_superuser = File::options().append(true).open(&path).is_ok();
        assert_eq!(save(&path, &"new").is_ok(), is_superuser);
        assert_eq!(fs::read_to_string(&path).unwrap(), if is_superuser { "new" } else { "old" });
    }

    #[test]
    fn a_name_that_ends_as_a_folder_makes_no_file() {
        let folder = tempfile::tempdir().unwrap();
        for name in ["new/", "new/."] {
            assert!(
                save(&folder.path().join(name), &"x")
                    .unwrap_err()
                    .describe(Lang::En)
                    .ends_with("it is a folder")
            );
        }
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    }

    #[test]
    fn a_write_that_dies_halfway_leaves_the_old_file_and_no_other() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.txt");
        fs::write(&path, "old").unwrap();
        let dying = fmt::from_fn(|f| f.write_str(&"x".repeat(100_000)).map(|()| panic!("halfway")));

        assert!(std::panic::catch_unwind(|| save(&path, &dying)).is_err());
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[cfg(unix)]
    #[test]
    fn saving_goes_through_a_link_even_if_its_target_is_new() {
        let folder = tempfile::tempdir().unwrap();
        let link = folder.path().join("link.txt");
        std::os::unix::fs::symlink("real.txt", &link).unwrap();
        for content in ["first", "second"] {
            save(&link, &content).unwrap();
            assert!(link.is_symlink());
            assert_eq!(fs::read_to_string(folder.path().join("real.txt")).unwrap(), content);
        }
    }
}
