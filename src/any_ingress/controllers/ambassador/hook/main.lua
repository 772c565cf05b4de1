-- What Envoy calls for each request and each response. hook_settings.py supplies `settings`.
local clients = require("client")
local facts = require("facts")
local path_tags = require("path")
local settings = require("settings")

local is_port = clients.is_port

-- Returns the host in lower case with no final dot, and any port; or nothing if it is malformed.
local function split_authority(authority)
  local text = #authority <= settings.max_host and authority:lower() or ""
  local host, rest = text:match("^(%[%x*:[%x:.]+%])(.*)")
  if not host and not text:find("..", 1, true) then
    host, rest = text:match("^([%w._-]*[%w_-])%.?(.*)")
  end
  if not host or host:sub(1, 1) == "." then
    return nil
  elseif rest == "" or rest == ":" then
    return host
  elseif rest:sub(1, 1) == ":" and is_port(rest:sub(2)) then
    return host, rest:sub(2)
  end
end

local function remove_forwarding_headers(headers)
  local names = {}
  for name in pairs(headers) do
    if
      name == "x-envoy-external-address"
      or name == "forwarded"
      or name:find("^x%Wforwarded%W")
      or name:find("^x%Wreal%Wip$")
    then
      names[name] = true
    end
  end
  for name in pairs(names) do
    headers:remove(name)
  end
end

-- Returns the path with its slashes merged. If that changed it, it also returns the new target:
-- that path, a backslash, and the old target. Each Mapping forwards one of the two paths.
local function merge_slashes(target)
  local path = target:match("^[^?]*")
  -- Envoy has turned each of the client's backslashes into a slash.
  if not path:find("//", 1, true) then
    return path
  end
  path = path:gsub("//+", "/")
  return path, path .. "\\" .. target
end

local function has_broken_escape(path)
  return path:find("%", 1, true) and path:gsub("%%%x%x", ""):find("%", 1, true)
end

-- Envoy passes on all that follows the head of an upgrade, and waits for a 101 only if it is to
-- websocket. A backend that ignored the offer would read those bytes as further requests, which no
-- guard has seen. So nothing passes until the 101.
local function drop_until_switched(handle)
  for chunk in handle:bodyChunks() do
    if handle:streamInfo():dynamicMetadata():get("any-ingress").switched then
      return
    end
    chunk:setBytes("")
  end
end

function envoy_on_request(handle)
  -- First, since it may wait, and Envoy's objects do not outlive a wait.
  local length = facts.body_length(handle)
  local headers, stream = handle:headers(), handle:streamInfo()
  local client, key, believed =
    clients.find(stream:downstreamDirectRemoteAddress(), headers:get("x-forwarded-for") or "")
  local authority = headers:get(":authority") or ""
  local host, port = split_authority(authority)
  local tls = stream:downstreamSslConnection()
  local connection_scheme = tls and "https" or "http"
  local scheme = connection_scheme
  if believed then
    local said_scheme = (headers:get("x-forwarded-proto") or ""):lower()
    local said_port = headers:get("x-forwarded-port") or ""
    if said_scheme == "http" or said_scheme == "https" then
      scheme = said_scheme
    end
    if is_port(said_port) then
      port = said_port
    end
  end

  remove_forwarding_headers(headers)
  stream:dynamicMetadata():set("any-ingress", "client", client or "")
  if client then
    headers:replace("x-forwarded-for", client)
    headers:replace("x-real-ip", client)
  end
  local path, target = merge_slashes(headers:get(":path") or "")
  if not (client and host) or has_broken_escape(path) then
    handle:respond({ [":status"] = "400" }, "")
    return
  end

  -- A TLS connection knows only the host that it was opened for. Browsers reuse one for every
  -- host in its certificate, and open another when told 421.
  local opened_for = stream:requestedServerName():lower()
  if stream:protocol() == "HTTP/2" and opened_for ~= "" and opened_for ~= host then
    handle:respond({ [":status"] = "421" }, "")
    return
  end

  local upgrade = headers:get("upgrade")
  upgrade = upgrade and upgrade:lower()
  local is_other_upgrade = upgrade and upgrade ~= "websocket"
  if is_other_upgrade and length ~= 0 then
    handle:respond({ [":status"] = "403" }, "")
    return
  end

  headers:replace("x-forwarded-proto", scheme)
  headers:replace(
    "x-forwarded-port",
    tostring(tonumber(port or (scheme == "https" and 443 or 80)))
  )
  headers:replace("x-forwarded-host", authority)
  -- Emissary compares the authority as it is, so its case or its port would give a 404.
  headers:replace(":authority", host)
  headers:replace(":scheme", connection_scheme)
  if target then
    headers:replace(":path", target)
  end
  local may_repeat = settings.is_idempotent[headers:get(":method")]
  headers:replace(
    "x-envoy-retry-on",
    may_repeat and "reset" or "reset-before-request,refused-stream"
  )
  stream:dynamicMetadata():set("any-ingress", "host", host)
  if upgrade and upgrade:find("^tls/") then
    -- Apache HttpClient offers this with every plain GET. It is for us and not for the backend.
    headers:remove("upgrade")
    headers:remove("connection")
    headers:replace("content-length", "0")
  end
  -- Envoy goes on with a request if the hook fails, so these come last.
  -- The extension sets CLIENT_CA in each chain that asks for certificates. An open connection
  -- keeps its chain, so a certificate counts only for the CA that verified it.
  if CLIENT_CA and tls and tls:peerCertificateValidated() then
    headers:replace(settings.client_ca_header, CLIENT_CA)
  end
  headers:replace(settings.tags_header, path_tags(path, host))
  headers:replace(
    settings.facts_header,
    facts.of_request(key, headers:get("authorization"), length)
  )
  if is_other_upgrade then
    drop_until_switched(handle)
  end
end

local function mark_secure(headers, name)
  local cookies = {}
  for index = 1, headers:getNumValues("set-cookie") do
    cookies[index] = headers:getAtIndex("set-cookie", index - 1)
  end
  headers:remove("set-cookie")
  for _, cookie in ipairs(cookies) do
    headers:add("set-cookie", cookie:match("^[^=]*") == name and cookie .. "; Secure" or cookie)
  end
end

function envoy_on_response(handle)
  local headers = handle:headers()
  -- A Mapping cannot answer by itself, so ours name a backend with no pods, and label Envoy's 503.
  local status = headers:get(settings.status_header)
  if status and status:find("^[45]%d%d$") then
    headers:remove(settings.status_header)
    headers:remove("grpc-status")
    headers:remove("grpc-message")
    headers:replace(":status", status)
    headers:replace("content-length", "0")
    local body = handle:body()
    if body then
      body:setBytes("")
    end
    return
  end

  if headers:get(":status") == "101" then
    handle:streamInfo():dynamicMetadata():set("any-ingress", "switched", true)
  end

  local cookie = headers:get(settings.cookie_header)
  if cookie then
    headers:remove(settings.cookie_header)
    mark_secure(headers, cookie)
  end

  -- A Mapping can redirect only to a fixed host in the same scheme, so ours name a placeholder.
  local target, rest = (headers:get("location") or ""):match("^https?://([^:/]+)(.*)")
  if target == settings.redirect_host then
    local host = handle:streamInfo():dynamicMetadata():get("any-ingress").host
    local as_sent = rest:gsub("^([^/]*)[^?\\]*\\", "%1")
    headers:replace("location", "https://" .. host .. as_sent)
  end
end
