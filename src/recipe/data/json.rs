//! JSON, laid out with each field and each item of a list on a line.

use std::io::{self, Write};

use serde_json::Value;

/// Writes the object `summary`.
pub(crate) fn write(summary: &Value, out: &mut dyn Write) -> io::Result<()> {
    let spaced = |value: &Value| value.to_string().replace("\":", "\": ").replace(",\"", ", \"");
    let fields = summary.as_object().into_iter().flatten().map(|(name, value)| match value {
        Value::Array(items) if !items.is_empty() => {
            let items: Vec<String> = items.iter().map(spaced).collect();
            format!("  \"{name}\": [\n    {}\n  ]", items.join(",\n    "))
        }
        _ => format!("  \"{name}\": {value}"),
    });
    writeln!(out, "{{\n{}\n}}", fields.collect::<Vec<_>>().join(",\n"))
}
