# Not programs: what a statement means in each language of a database client, and in AppleScript.
# Its words are its runs of letters, digits, _, $ and \, without quoted text and comments.

_sql:
  effects:
    select|with|values|table|show|describe|desc|explain|use|set|begin|start|commit|rollback|end|help: read
    \d*|\l*|\c|\connect|\conninfo|\x|\t|\a|\q|\timing|\pset|\set|\echo|\sf|\sv|\z|\g|\h: read
    tables|schema|fullschema|indexes|indices|databases|dump|mode|header|headers|width|quit|exit|status: read
    pragma *_info|*_list|*_check|*_count: read
    pragma * $: read
    select|with|explain ... insert|update|delete|merge|into|setval|pg_terminate_backend|pg_cancel_backend: change
    set global|persist|password: change
    drop|truncate|delete: destroy
    alter ... drop: destroy
    otherwise: change

_mongo:
  effects:
    show|use: read
    ... find|findone|count*|estimated*|distinct|aggregate|get*|stats|*status|version|ping|explain|hello: read
    ... insert*|update*|replace*|create*|rename*|save|bulkwrite|findoneand*|findandmodify|$out|$merge: change
    ... drop*|delete*|remove: destroy
    otherwise: change

_redis:
  effects:
    get|mget|getrange|strlen|exists|type|ttl|pttl|keys|dump|*scan|dbsize|info|ping|echo|time|select|auth|monitor: read
    hget*|hmget|hkeys|hvals|hlen|hexists|lrange|llen|lindex|smembers|scard|sismember|zrange|z*rangeby*|zrevrange: read
    zcard|zcount|zscore|zrank|xrange|xrevrange|xlen|xinfo|xpending|xread|role|object|subscribe|psubscribe: read
    config|client|slowlog|memory|cluster|latency get|list|info|usage|stats|nodes|len|doctor|latest: read
    del|unlink|flushall|flushdb: destroy
    otherwise: change

_applescript:
  effects:
    ... empty ... trash: destroy backups
    ... to|application empty $: destroy backups
    ... shut down: disrupt host
    ... to restart $: disrupt host
    otherwise: run
