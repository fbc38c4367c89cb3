//! The folder for what must stay on the device.

use std::path::Path;
use std::{fs, io};

use objc2_foundation::{NSNumber, NSURL, NSURLIsExcludedFromBackupKey};

/// Makes `folder`, and has the device's backups leave it out, with all that it holds.
///
/// Call it at every start: the mark is an attribute of the folder, which can be lost.
pub fn exclude_from_backup(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let address = NSURL::from_directory_path(folder).ok_or(io::ErrorKind::InvalidFilename)?;
    let yes = NSNumber::new_bool(true);
    // SAFETY: the key is a constant of the framework, and takes a Boolean number.
    unsafe { address.setResourceValue_forKey_error(Some(&yes), NSURLIsExcludedFromBackupKey) }
        .map_err(|error| io::Error::other(error.to_string()))
}
