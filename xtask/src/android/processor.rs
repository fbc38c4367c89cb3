//! The processors that packages are built for.

/// A kind of processor, by the name that each tool knows it by.
pub struct Processor {
    /// Android's name.
    pub abi: &'static str,
    /// Rust's.
    pub target: &'static str,
    /// Clang's, to which it wants the API level added.
    pub clang_target: &'static str,
    /// The package for it, in `dist`.
    pub apk: &'static str,
}

pub const ARM64: Processor = Processor {
    abi: "arm64-v8a",
    target: "aarch64-linux-android",
    clang_target: "aarch64-linux-android",
    apk: "mangala.apk",
};

/// The cheapest phones run a 32-bit Android, even on a 64-bit processor.
pub const ARM32: Processor = Processor {
    abi: "armeabi-v7a",
    target: "armv7-linux-androideabi",
    clang_target: "armv7a-linux-androideabi",
    apk: "mangala-arm32.apk",
};

/// Emulators and Chromebooks.
pub const X86_64: Processor = Processor {
    abi: "x86_64",
    target: "x86_64-linux-android",
    clang_target: "x86_64-linux-android",
    apk: "mangala-x86_64.apk",
};

impl Processor {
    /// Where the game's library lies in a package, and in the folder that one is packed from.
    pub fn library(&self) -> String {
        format!("lib/{}/libmangala.so", self.abi)
    }
}
