"""A real studio, in a process of its own, and a way to ask it what its page asks."""

import http.client
import json
import os
import shlex
import subprocess
import sys
from urllib.parse import quote, urlsplit


class RunningStudio:
    def __init__(self, folder, *arguments):
        self.folder = folder
        words = [sys.executable, "-m", "genkit", "studio", "--no-open", "--port", "0", *arguments]
        self.process = subprocess.Popen(words, cwd=folder, stdout=subprocess.PIPE, text=True)
        self.address = self.process.stdout.readline().strip()
        self.parts = urlsplit(self.address)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.process.terminate()
        self.process.communicate(timeout=30)

    def send(self, method, path, body=None, headers=None):
        """A path with a leading slash goes without the token."""
        connection = http.client.HTTPConnection(self.parts.netloc, timeout=120)
        path = path if path.startswith("/") else self.parts.path + path
        connection.request(method, path, body, headers or {})
        with connection.getresponse() as response:
            response.data = response.read()
        connection.close()
        return response

    def do(self, action, status=200, job="", **body):
        response = self.send("POST", f"do/{action}/{job or os.urandom(4).hex()}", json.dumps(body))
        assert response.status == status, response.data
        return json.loads(response.data)

    def give(self, name, data):
        assert self.send("PUT", f"given/{quote(name)}", data).status == 200
        return f"given/{name}"

    def deal(self, game, count=4):
        return self.do("deal", command=f"{game} sheets", options={"count": count, "seed": "amber"})

    def typed(self, line, *more):
        """Runs a command that the studio showed, in its folder."""
        first, *words = shlex.split(line)
        assert first == "genkit"
        run = [sys.executable, "-m", "genkit", *words, *more]
        return subprocess.run(run, cwd=self.folder, capture_output=True, check=True).stdout
