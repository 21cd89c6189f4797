//! Shared with the build script.

use fluent_syntax::ast::InlineExpression;

/// The name in `$name` or in `NUMBER($name)`.
pub fn variable<'a>(inline: &InlineExpression<&'a str>) -> Option<&'a str> {
    match inline {
        InlineExpression::VariableReference { id } => Some(id.name),
        InlineExpression::FunctionReference { arguments, .. } => {
            arguments.positional.first().and_then(variable)
        }
        _ => None,
    }
}
