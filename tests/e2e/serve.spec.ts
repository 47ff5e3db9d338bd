import { get } from "node:http";
import { zokuho } from "../cli/zokuho";
import { expect, test } from "./app";

test("the server gives out the built app and nothing else", async ({ baseURL }) => {
  const { hostname, port } = new URL(baseURL);
  const statusOf = (path) =>
    new Promise((resolve) =>
      get({ hostname, port, path }, (response) => resolve(response.resume().statusCode)),
    );
  expect(await statusOf("/")).toBe(200);
  for (const path of ["/package.json", "/../cli/main.js", "/%2e%2e/cli/main.js", "/%"]) {
    expect(await statusOf(path)).toBe(404);
  }
});

test("a port that is in use gives one clear line", ({ baseURL }) => {
  const { status, stderr } = zokuho("serve", "--port", new URL(baseURL).port);
  expect(status).toBe(1);
  expect(stderr).toMatch(/^zokuho: Port \d+ is in use\..*\n$/m);
});
