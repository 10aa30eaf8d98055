# The pack's verdict on a tool call. Other files in this package can add to the same sets.
package claude.pretooluse.decision

import data.claude.lib.verdict
import data.claude.router

deny contains entry if some entry in _pack.deny

ask contains entry if some entry in _pack.ask

warn contains entry if some entry in _pack.warn

shadow contains entry if some entry in _pack.shadow

_pack := verdict.by_level(router.findings) if router.findings != set()
