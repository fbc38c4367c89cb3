/// Makes a struct serialize as the array of its fields, as the wire and the saves have it.
/// A derived `Deserialize` reads that form as it is.
macro_rules! serialize_as_array {
    ($name:ident $(<$generic:ident>)?: $($field:ident),+) => {
        impl$(<$generic: serde::Serialize>)? serde::Serialize for $name$(<$generic>)? {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serde::Serialize::serialize(&($(&self.$field),+), serializer)
            }
        }
    };
}

pub(crate) use serialize_as_array;
