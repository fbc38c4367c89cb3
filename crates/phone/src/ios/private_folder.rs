//! The folder for what must stay on the device.

use std::path::PathBuf;
use std::{fs, io};

use objc2_foundation::{
    NSFileManager, NSNumber, NSSearchPathDirectory, NSSearchPathDomainMask, NSURL,
    NSURLIsExcludedFromBackupKey,
};

/// Makes the app's folder that the device's backups leave out, with all that it holds.
///
/// Call it at every start: the mark is an attribute of the folder, which can be lost.
pub fn folder_without_backup() -> io::Result<PathBuf> {
    let folder = application_support()?.join("private");
    fs::create_dir_all(&folder)?;
    let address = NSURL::from_directory_path(&folder).ok_or(io::ErrorKind::InvalidFilename)?;
    let yes = NSNumber::new_bool(true);
    // SAFETY: the key is a constant of the framework, and takes a Boolean number.
    unsafe { address.setResourceValue_forKey_error(Some(&yes), NSURLIsExcludedFromBackupKey) }
        .map_err(|error| io::Error::other(error.to_string()))?;
    Ok(folder)
}

fn application_support() -> io::Result<PathBuf> {
    let folders = NSFileManager::defaultManager().URLsForDirectory_inDomains(
        NSSearchPathDirectory::ApplicationSupportDirectory,
        NSSearchPathDomainMask::UserDomainMask,
    );
    let path = folders.firstObject().and_then(|url| url.to_file_path());
    Ok(path.ok_or(io::ErrorKind::NotFound)?)
}
