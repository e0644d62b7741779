"""A teacher's word pack, and the routes that take one."""

from parlour import RuleError

SPELLINGS = """
    because friend people separate necessary believe different important library surprise
    island answer castle knight rhythm environment accommodate unclebob snorbit wednesday
""".upper().split()


async def send_pack(node, phone, content, method="PUT", path="", **query):
    """`content` is bytes, text or a list of words. Returns the answer, or raises the refusal."""
    response = await node.http.request(
        method,
        f"/api/rooms/{phone.view['code']}/pack{path}",
        content="\n".join(content) if isinstance(content, list) else content,
        params=query,
        headers={"Authorization": f"Bearer {phone.token}"},
    )
    await node.clock.settle()
    if response.is_error:
        raise RuleError(**response.json())
    return response.json()
