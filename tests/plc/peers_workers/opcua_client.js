// A node-opcua client: `node opcua_client.js FOLDER`. Each line in and out is JSON.
const readline = require("node:readline");

// The library logs to standard output.
const say = (answer) => process.stdout.write(JSON.stringify(answer) + "\n");
console.log = console.warn = () => {};

const ua = require("node-opcua-client");
const { OPCUACertificateManager } = require("node-opcua-certificate-manager");

const TIMEOUT_MS = 1000;
const pki = new OPCUACertificateManager({
  rootFolder: process.argv[2],
  automaticallyAcceptUnknownCertificate: true,
});
const idOf = (name) => (name.includes("=") ? name : `ns=2;s=${name}`);
const plain = (value) => (ArrayBuffer.isView(value) ? Array.from(value) : value);
let client, session;
let notified = [];

function newClient(mode = "None", policy = "Basic256Sha256") {
  return ua.OPCUAClient.create({
    applicationName: "plc",
    applicationUri: "urn:localhost:plc",
    clientCertificateManager: pki,
    connectionStrategy: { maxRetry: 0 },
    endpointMustExist: false,
    securityMode: ua.MessageSecurityMode[mode],
    securityPolicy: ua.SecurityPolicy[mode === "None" ? "None" : policy],
  });
}

const commands = {
  async certificate() {
    const owner = newClient();
    await pki.initialize();
    await owner.createDefaultCertificate();
    return owner.certificateFile;
  },
  async connect(port, mode, policy) {
    commands.drop();
    client = newClient(mode, policy);
    await client.connect(`opc.tcp://127.0.0.1:${port}`);
    session = await client.createSession();
  },
  drop() {
    client?.disconnect().catch(() => {});
    client = session = undefined;
  },
  async disconnect() {
    await client?.disconnect();
    client = session = undefined;
  },
  serverCertificate() {
    return session.serverCertificate.toString("hex");
  },
  async endpoints() {
    const offered = await client.getEndpoints();
    return offered.map((endpoint) => ua.MessageSecurityMode[endpoint.securityMode]);
  },
  async read(names) {
    const values = await session.read(names.map((name) => ({ nodeId: idOf(name) })));
    return values.map(({ value }) => [ua.DataType[value.dataType], plain(value.value)]);
  },
  async write(items) {
    const codes = await session.write(
      items.map(([name, type, value]) => ({
        nodeId: idOf(name),
        attributeId: ua.AttributeIds.Value,
        value: {
          value: {
            dataType: ua.DataType[type],
            arrayType: ua.VariantArrayType[Array.isArray(value) ? "Array" : "Scalar"],
            value,
          },
        },
      })),
    );
    return codes.map((code) => code.name);
  },
  async exchange(words) {
    const [code] = words ? await commands.write([["Plc.Block", "UInt16", words]]) : ["Good"];
    if (code !== "Good") throw new Error(code);
    return (await commands.read(["Station.Block"]))[0][1];
  },
  async subscribe(names) {
    const subscription = await session.createSubscription2({
      requestedPublishingInterval: 20,
      publishingEnabled: true,
    });
    for (const name of names) {
      const [node, stamps] = [{ nodeId: idOf(name) }, ua.TimestampsToReturn.Both];
      const item = await subscription.monitor(node, { queueSize: 10 }, stamps);
      item.on("changed", ({ value }) => notified.push([name, plain(value.value)]));
    }
  },
  notifications() {
    return notified.splice(0);
  },
};

async function answer([name, ...parameters]) {
  const limitMs = name === "exchange" ? TIMEOUT_MS : 10 * TIMEOUT_MS;
  let timer;
  const late = new Promise((_, reject) => {
    timer = setTimeout(() => reject(new Error("no answer in time")), limitMs);
  });
  try {
    return { value: await Promise.race([commands[name](...parameters), late]) };
  } catch (error) {
    return { error: error.message };
  } finally {
    clearTimeout(timer);
  }
}

(async () => {
  say({});
  for await (const line of readline.createInterface({ input: process.stdin })) {
    say(await answer(JSON.parse(line)));
  }
  process.exit();
})();
