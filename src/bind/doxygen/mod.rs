//! Doxygen comments as Markdown.
