//! What the content files describe, once checked.
